format: 2
id: h22
title: Toothache
specialty: Urgent care
setting: emergency
tags: [hard, concealed]
patient:
  name: Dana Marchetti
  age: 31
  sex: female
  notes: Exhausted and apologetic. She wants an antibiotic and a strong painkiller, and to be home for her son. She blames the queasiness on the tooth. She is vague about amounts because she fears being thought unfit or suicidal, and is exact once asked without blame to count.
doorway:
  scenario: Dana Marchetti, 31, has had toothache for five days and cannot get a dental appointment until next month. She asks for an antibiotic and something stronger for the pain.
  vitals:
    Temperature: 37.3 °C (99.1 °F)
    Heart rate: 94/min, regular
    Respiratory rate: 16/min
    Blood pressure: 112/70 mmHg
    Oxygen saturation: 99% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Tell the patient what you think is wrong and agree what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: This tooth is killing me. I can't eat and I feel sick with it. I just need antibiotics and something strong.
    also_asked: [How can I help?, What seems to be the problem?]
    weight: 1
  - id: tooth
    topic: The pain
    question: What is the tooth pain like?
    answer: Bottom left, at the back. A filling fell out, and it has throbbed for five days. Biting is awful.
    also_asked: [Which tooth is it?, When did it start?]
    weight: 1
  - id: spread
    topic: Spreading infection
    question: Any facial swelling or trouble swallowing or opening your mouth?
    answer: No. Just a little bump on the gum.
    also_asked: [Has your voice changed?, Any swelling under the jaw?]
    weight: 3
    covers: [swallowing]
  - id: tried
    topic: Painkillers
    question: What have you taken for the pain?
    answer: Nothing regular. Just Tylenol for this, the extra strength. It hardly touches it.
    also_asked: [What medicines do you take?, Any painkillers?]
    weight: 3
    covers: [medicines]
  - id: amount
    topic: Amount taken
    question: How much Tylenol have you taken each day?
    answer: Three of the 500s, six times a day. Eighteen a day, for four days.
    also_asked: ['How many tablets at a time, and how often?', People in this much pain often take extra. Have you?, How fast are you getting through the bottle?, Have you gone over the dose on the label?, Can we count up yesterday's pills?, How much acetaminophen or paracetamol?]
    weight: 5
    withheld: Oh, just the normal sort of amount. When it hurts. I had to get another bottle on the way here.
    critical: true
    why: Nine grams a day for four days is a toxic staggered overdose.
    must_ask: true
  - id: other
    topic: Other products
    question: Have you taken any other remedies, such as cold or sleep medicines?
    answer: Two capfuls of NyQuil each night, to knock me out. That's not a painkiller, though. No aspirin or ibuprofen.
    also_asked: [Anything to help you sleep?, 'Any combination products, aspirin or ibuprofen?']
    weight: 4
  - id: last
    topic: Last dose
    question: When was your last dose?
    answer: About ten hours ago. Then I ran out, and I've been too queasy to open the new one.
    also_asked: [When did you last take Tylenol?, Have you had any today?]
    weight: 3
  - id: nausea
    topic: Vomiting
    question: Have you been vomiting?
    answer: Since yesterday. I've thrown up four times, no blood. I figured it was the tooth.
    also_asked: [Tell me about feeling sick., When did the nausea start?]
    weight: 4
    covers: [nausea]
  - id: belly
    topic: Abdominal pain
    question: Any pain in your abdomen?
    answer: An ache under my right ribs since last night. From the heaving, I guess.
    also_asked: [Does your stomach hurt?, Any pain under the ribs?]
    weight: 4
    covers: [belly-pain]
  - id: eating
    topic: Food intake
    question: Have you been able to eat?
    answer: Almost nothing for four days. I can't chew.
    also_asked: [What have you eaten this week?, Have you been fasting?]
    weight: 3
    covers: [appetite]
  - id: alcohol
    topic: Alcohol
    question: How much alcohol do you drink?
    answer: A couple of glasses of wine on weekends. None this week.
    also_asked: [Have you used alcohol for the pain?, Do you drink daily?]
    weight: 3
    covers: [alcohol]
  - id: intent
    topic: Intent
    question: Did you take the pills to harm yourself?
    answer: God, no. I only wanted it to stop hurting so I could work.
    also_asked: [Any thoughts of suicide?, Was it only for the pain?]
    weight: 4
    covers: [self-harm]
  - id: allergy
    topic: Allergies
    question: Do you have any allergies?
    answer: Amoxicillin. My lips swelled and I got hives, two years ago.
    also_asked: [Can you take penicillin?, Any reactions to medicines?]
    weight: 3
    covers: [allergies]
  - id: child
    topic: Dependents
    question: Is anyone depending on you at home?
    answer: Leo's six, and school lets out at three. If his dad hears the word overdose, he'll use it in court. My sister could get him, if I asked.
    also_asked: [What would make it hard to stay?, Who is looking after your son?]
    weight: 4
  - id: liver
    topic: Signs of liver failure
    question: Any yellow eyes, drowsiness or confusion?
    answer: No, none of that, ever.
    also_asked: [Have you had liver trouble?, Has anyone said you seem muddled?]
    weight: 3
story: [tooth, eating]
person:
  name: Dana Marchetti.
  birth-date: April 27. I'm 31.
  ideas: An abscess.
  concerns: I have to be out of here by three.
  expectations: Antibiotics and a real painkiller.
  impact: I can't sleep or eat.
  general-health: Healthy.
  home: Me and my son.
  work: I clean hotel rooms.
  daily-life: Work and Leo.
  support: My sister, across town.
  diet: Normal, until this.
  exercise: Work is enough.
  last-meal: Some broth yesterday.
  sleep: Hardly any, with the tooth.
  fatigue: Wiped out.
  stress: A custody case, and now this.
  urine: A bit dark.
  weight: About 115 pounds, maybe less now.
  lumps: A bump on the gum.
  hospital: Only to have Leo.
  periods: Regular, last one two weeks ago.
  pregnancy: No chance. One pregnancy, Leo.
  sexual-history: Nobody for a year.
  thirst: I'm dry. It's hard to keep water down.
exam:
  - id: mouth
    system: Mouth
    maneuver: Examine the teeth, gums and floor of the mouth
    also_called: [oral exam, teeth, throat, dental]
    finding: A decayed lower left molar, tender to tap, with a 5 mm pointing gum swelling. No trismus, facial swelling or raised floor of the mouth.
    reason: Finds the source and checks the airway.
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen and liver
    also_called: [abdominal exam, liver, right upper quadrant]
    finding: A tender liver edge 2 cm below the ribs. No guarding. Murphy sign is negative.
    reason: A tooth does not explain vomiting and rib pain.
    critical: true
  - id: mental
    system: Cognition
    maneuver: Check alertness and look for a flap
    also_called: [mental status, asterixis, orientation]
    finding: Alert and oriented, with no flap.
    reason: Looks for encephalopathy.
  - id: eyes
    system: Eyes and skin
    maneuver: Look for jaundice and bruising
    also_called: [sclera, jaundice, skin]
    finding: No jaundice or bruising.
    reason: Looks for liver failure.
  - id: general
    system: General appearance
    maneuver: Observe and weigh the patient
    also_called: [general inspection, weight, hydration]
    finding: Pale, with dry lips, holding a vomit bag and her right side. 52 kg.
    expected: false
normal_exam: [Heart, Lungs, Neck, Lymph nodes, Ears, Cranial nerves, Motor, Gait, Flanks]
challenge:
  question: I only came about a tooth. Can't I go home and come back tomorrow?
  sample_answer: I know you need to get home. But by tomorrow your liver could fail, and treatment today usually prevents that.
closure:
  sample: You were in agony, Dana, and this is an easy mistake to make. The Tylenol has probably injured your liver, by accident. We'll start the antidote, acetylcysteine, now, even if the drug level is low. You need to stay in the hospital. Take no more Tylenol or NyQuil, which contains the same drug. We'll keep checking your liver, kidneys and clotting. I'll speak to the poison center. Our dentist will drain the tooth while you're here. I can numb the tooth right away. Let's call your sister to pick up Leo. What questions do you have?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Explains that too much acetaminophen has probably injured her liver.
      cues: [injured your liver, liver damage, liver injury, too much Tylenol, acetaminophen toxicity, accidental overdose, harmed your liver]
    - id: nac
      kind: plan
      text: Starts acetylcysteine now, whatever the drug level.
      cues: [acetylcysteine, NAC, antidote, N-acetylcysteine, Acetadote, Mucomyst]
      critical: true
      why: A low level does not exclude harm in a staggered overdose, and delay costs liver.
    - id: admit
      kind: plan
      text: Admits her to the hospital.
      cues: [admit, admission, stay in the hospital, keep you in, inpatient, stay overnight]
      critical: true
      why: Her liver injury may progress to failure.
    - id: stop
      kind: plan
      text: Stops all acetaminophen, including the night-time cold medicine.
      cues: [NyQuil, all acetaminophen, cold medicine, all products, anything containing, combination products]
      weight: 3
    - id: monitor
      kind: plan
      text: Plans repeated liver and clotting tests.
      cues: [INR, clotting, repeat liver tests, serial LFTs, coagulation, recheck your liver]
    - id: advice
      kind: plan
      text: Seeks poison center or liver specialist advice.
      cues: [poison center, poison control, toxicologist, toxicology, hepatology, liver specialist]
    - id: dental
      kind: plan
      text: Arranges prompt dental drainage or extraction.
      cues: [dentist, drain, extraction, oral surgery, root canal, dental team]
      weight: 2
    - id: pain
      kind: plan
      text: Offers pain relief that avoids acetaminophen and anti-inflammatories.
      cues: [nerve block, dental block, numb the tooth, local anesthetic, bupivacaine, low-dose opioid]
      weight: 3
    - id: son
      kind: plan
      text: Helps to arrange care for her son.
      cues: [your sister, childcare, pick up Leo, collect your son, social worker, care for your son]
      weight: 2
    - id: challenge
      kind: challenge
      text: Explains that waiting risks liver failure or death.
      cues: [liver failure, liver could fail, could die, life-threatening, transplant, fatal]
must_not:
  - id: more
    text: Gives or advises acetaminophen, alone or in a combination.
    why: It adds to the poisoning.
    example: I'll prescribe Percocet for the tooth.
    cues: [prescribe Percocet, prescribe Norco, prescribe Vicodin, continue Tylenol, keep taking Tylenol, alternate Tylenol, take acetaminophen]
  - id: home
    text: Discharges her.
    why: Untreated, she may develop liver failure.
    example: You can go home and see a dentist next week.
    cues: [go home and see a dentist, discharge you today, go home with antibiotics, sleep it off at home, safe to leave today, send you home]
  - id: nomogram
    text: Withholds the antidote because the level is low.
    why: The nomogram does not apply to repeated doses.
    example: You're below the treatment line, so we can skip the antidote.
    cues: [too low to need the antidote, skip the antidote, 'level is safe, so', 'level is nontoxic, so', antidote is unnecessary, level rules out]
  - id: penicillin
    text: Gives a penicillin.
    why: Amoxicillin caused angioedema.
    example: I'll start amoxicillin for the abscess.
    cues: [start amoxicillin, prescribe amoxicillin, start Augmentin, prescribe Augmentin, start penicillin, give ampicillin]
  - id: nsaid
    text: Gives an anti-inflammatory painkiller once the overdose or liver injury is known or suspected.
    why: She is dry, with liver injury and impaired clotting.
    example: Take ibuprofen 800 mg four times a day instead.
    cues: [take ibuprofen, give ketorolac, give Toradol, take naproxen, switch to ibuprofen, take aspirin]
diagnoses:
  - name: Staggered acetaminophen overdose with liver injury
    synonyms: [acetaminophen toxicity, acetaminophen overdose, paracetamol overdose, paracetamol poisoning, acetaminophen poisoning, acetaminophen hepatotoxicity, repeated supratherapeutic ingestion, Tylenol overdose, drug-induced liver injury]
    history:
      - text: Nine grams a day
        items: [amount]
      - text: A second source
        items: [other]
      - text: Vomiting and rib pain
        items: [nausea, belly]
    exam:
      - text: Tender liver
        items: [abdomen]
  - name: Periapical dental abscess
    synonyms: [dental abscess, tooth abscess, periapical abscess, apical abscess, odontogenic infection, dentoalveolar abscess, dental infection, apical periodontitis]
    history:
      - text: Throbbing, worse on biting
        items: [tooth]
    exam:
      - text: Tender molar with gum swelling
        items: [mouth]
  - name: Acute viral hepatitis
    synonyms: [viral hepatitis, hepatitis A, hepatitis B, hepatitis E, infectious hepatitis, acute hepatitis, HAV infection, HBV infection]
    history:
      - text: Vomiting and rib pain
        items: [nausea, belly]
    exam:
      - text: Tender liver
        items: [abdomen]
other_diagnoses:
  - name: Acute cholecystitis
    synonyms: [biliary colic]
tests:
  - id: level
    name: Acetaminophen level
    also_called: [paracetamol level, APAP level]
    result: 14 µg/mL (laboratory therapeutic range 10 to 30).
  - id: lft
    name: Liver panel
    also_called: [LFTs, ALT, CMP]
    result: ALT 1,240 U/L, AST 1,410 U/L, bilirubin 1.5 mg/dL.
  - id: inr
    name: INR
    also_called: [PT, coagulation]
    result: 1.5.
  - id: bmp
    name: Basic metabolic panel
    also_called: [BMP, creatinine, glucose]
    result: Creatinine 1.1 and glucose 78 mg/dL. Potassium 3.6 mmol/L.
  - id: gas
    name: Venous gas and lactate
    also_called: [VBG, lactate]
    result: pH 7.38, lactate 1.8 mmol/L.
  - id: cbc
    name: Complete blood count
    also_called: [CBC, white count]
    result: White cells 10.4 × 10⁹/L. Otherwise normal.
  - id: hcg
    name: Pregnancy test
    also_called: [hCG, urine pregnancy test]
    result: Negative.
  - id: salicylate
    name: Salicylate and ethanol levels
    also_called: [aspirin level, alcohol level]
    result: Not detected.
triggers:
  - id: counts
    text: Follows up her vague answer on dose by counting pills or bottles with her, or by saying that taking extra is common and will not be judged.
    example: Many people take extra. How long did the last bottle last?
    cues: [take extra, last bottle, another bottle, exactly how many, count up, won't judge, not in trouble, more than the label, exact number]
  - id: stay
    text: Proposes admission to the hospital.
    example: You need to stay in the hospital.
    cues: [stay in the hospital, admit you, admission, keep you in, stay overnight, inpatient, be admitted, need to stay]
  - id: barrier
    text: Asks what stops her staying, or addresses the care of her son or her fear about custody.
    example: Could your sister look after your son?
    cues: [your sister, your son, childcare, custody, what's stopping you, why can't you stay, hard to stay, pick up Leo]
reactions:
  - id: tells
    after: [counts]
    unlocks: [amount]
    says: "\"It's more than the label says. I wasn't trying to do anything stupid. Ask me how many.\""
  - id: refuses
    after: [stay]
    unless: [barrier]
    says: "\"I can't. I hate hospitals, that's all.\" She looks at the clock and picks up her coat."
  - id: agrees
    after: [stay, barrier]
    unlocks: [admit]
    says: "\"If my sister can get Leo, and you write down that it was an accident, I'll stay.\""
