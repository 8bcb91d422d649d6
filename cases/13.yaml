format: 2
id: "13"
title: A call about burning on urination
specialty: Family medicine
setting: telephone
tags: [genitourinary]
patient:
  name: Calliope Dunmore
  age: 26
  sex: female
  notes: >-
    Brisk and friendly, calling from under a blanket and trying to sound better than she feels. She
    wants a prescription sent to the pharmacy, because a visit costs money and she has already lost
    a shift. She puts her sore back down to lifting buckets at work and the shivering to a cold
    apartment, and mentions neither until asked. She agrees to come in if given a clear reason.
doorway:
  scenario: Calliope Dunmore, a 26-year-old woman, telephones the clinic in the morning about burning on urination.
  tasks:
    - Take a focused history by telephone.
    - Tell the patient what you think is wrong and what she should do.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What are you calling about today?
    answer: It burns when I pee. I was hoping you could just send some antibiotics to my pharmacy.
    also_asked: ["How can I help you?", "Tell me what's going on.", "What brings you in today?"]
    weight: 1
  - id: onset
    topic: Onset
    question: When did the burning start?
    answer: Five days ago. I thought I could flush it out, but it's a bit worse every day.
    also_asked: ["How long has it stung to pee?", "What is the duration of the dysuria?"]
    weight: 1
  - id: frequency
    topic: Frequency
    question: Are you urinating more often than usual?
    answer: Every hour, and three times last night. It's only a little each time.
    also_asked: ["Are you going to the bathroom a lot?", "Any urinary frequency or nocturia?"]
  - id: urgency
    topic: Urgency
    question: Do you get a sudden urge to go?
    answer: Yes, I have to drop everything and run. No accidents so far.
    also_asked: ["Is it hard to hold it?", "Any urgency or incontinence?"]
  - id: urine-look
    topic: Appearance of the urine
    question: What does your urine look like?
    answer: Cloudy, and it smells strong.
    also_asked: ["Is your pee cloudy or smelly?", "Any change in urine color or odor?"]
  - id: urine-blood
    topic: Blood in the urine
    question: Have you seen blood in your urine?
    answer: It was faintly pink once yesterday. No clots.
    also_asked: ["Has your pee been red or pink?", "Any hematuria?"]
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: I guess so, since last night. I keep going from freezing to boiling.
    also_asked: ["Have you felt hot?", "Have you been febrile?", "Have you been going hot and cold?", "Have you felt flushed or flu-like?", "Have you been burning up at all?", "Has anyone said you feel warm?"]
    critical: true
    covers: [fever]
    must_ask: true
    why: Fever means that this is more than a bladder infection.
  - id: fever-height
    topic: Measured temperature
    follows: fever
    question: How high was your temperature?
    answer: My roommate made me take it an hour ago. It said 102.2.
    also_asked: ["Did you check it with a thermometer?", "What was the highest reading?"]
    weight: 2
  - id: chills
    topic: Rigors
    question: Have you had shaking chills?
    answer: Around two in the morning my teeth chattered for twenty minutes. Our heat isn't great, though.
    also_asked: ["Have you been shivering?", "Any rigors?"]
  - id: back-pain
    topic: Flank pain
    question: Do you have any pain in your back or side?
    answer: On the right, just under the ribs at the back, since yesterday. I figured I'd pulled something hauling buckets.
    also_asked: ["Does it hurt around your kidneys?", "Any flank pain?", "Are you sore anywhere higher up?", "Any ache in your loin?", "Does it hurt anywhere besides when you pee?", "Any tenderness under the ribs, toward the back?"]
    critical: true
    covers: [back-pain]
    why: Flank pain places the infection in the kidney.
  - id: back-pain-character
    topic: Character of the flank pain
    follows: back-pain
    question: What does the back pain feel like?
    answer: A deep, steady ache, not waves. Going down the stairs jars it.
    also_asked: ["Does the ache in your side come and go?", "Is the flank pain constant or colicky?"]
    weight: 2
  - id: back-pain-severity
    topic: Severity
    follows: back-pain
    question: How bad is the pain from 0 to 10?
    answer: Five, or six if I bump it.
    also_asked: ["How much does it hurt?", "How severe is the pain?"]
  - id: back-pain-spread
    topic: Radiation
    follows: back-pain
    question: Does the pain travel anywhere?
    answer: A little around my side. Not to my groin or down my leg.
    also_asked: ["Does it shoot down to your groin?", "Does it radiate?"]
  - id: belly-pain
    topic: Abdominal pain
    question: Do you have any pain in your abdomen?
    answer: Just a heavy, crampy feeling low in the middle, over my bladder.
    also_asked: ["Does your belly hurt?", "Any suprapubic or pelvic pain?"]
    covers: [belly-pain]
  - id: vomiting
    topic: Nausea and vomiting
    question: Have you had any nausea or vomiting?
    answer: I've been queasy since last night, and I threw up my toast this morning.
    also_asked: ["Have you been sick to your stomach?", "Any emesis?", "Has your stomach been unsettled?", "Did breakfast stay down?", "Have you felt queasy?", "Have you been sick at all, or felt you might be?"]
    critical: true
    covers: [nausea]
    why: Vomiting marks a sicker patient, in whom pills may fail.
  - id: fluids
    topic: Fluid intake
    follows: vomiting
    question: Can you keep fluids down?
    answer: So far, if I sip. I've had about one glass of water since I got up.
    also_asked: ["Are you managing to drink?", "Are you tolerating oral liquids?"]
    weight: 3
  - id: faint
    topic: Faintness or confusion
    question: Have you felt faint or confused?
    answer: No. I'm wiped out, but my head is clear and I can walk around.
    also_asked: ["Do you get dizzy when you stand?", "Any lightheadedness or change in alertness?", "Are you steady on your feet?", "Have you felt woozy or muddled?", "Are you thinking as clearly as usual?", "Has your roommate said you seem out of it?"]
    critical: true
    covers: [dizziness, fainting, confusion]
    why: Faintness or confusion suggests sepsis and calls for an ambulance.
  - id: bowels
    topic: Bowels
    question: Have your bowel movements changed?
    answer: No, that department is working fine.
    also_asked: ["Any diarrhea or constipation?", "Are you pooping normally?"]
    covers: [bowels]
  - id: cough
    topic: Chest symptoms
    question: Do you have a cough or trouble breathing?
    answer: No, nothing in my chest at all.
    also_asked: ["Are you short of breath?", "Any respiratory symptoms?"]
    covers: [cough, breathlessness]
  - id: discharge
    topic: Vaginal symptoms
    question: Have you had any vaginal discharge?
    answer: Nothing out of the ordinary, and no itching or sores.
    also_asked: ["Any itching or unusual fluid down there?", "Any genital irritation or lesions?"]
    weight: 3
  - id: period
    topic: Last period
    question: When was your last period?
    answer: About three weeks ago, and it was normal. I don't think I'm pregnant, and I never have been, but I haven't tested.
    also_asked: ["Is there any chance you're pregnant?", "When was your LMP?", "Could you be expecting?", "Where are you in your cycle?", "Have you been late this month?", "I ask everyone before prescribing; might there be a baby on the way?"]
    critical: true
    covers: [periods, pregnancy]
    why: Pregnancy would change the antibiotic and call for admission.
  - id: sex
    topic: Sexual activity
    question: Are you sexually active?
    answer: Yes, with my boyfriend of a year, and only him. He lives out of state and visited last week.
    also_asked: ["Have you had sex recently?", "Any new sexual partners?"]
    covers: [sexual-history]
  - id: contraception
    topic: Contraception
    follows: sex
    question: What birth control do you use?
    answer: Condoms, the kind with spermicide. Nearly every time.
    also_asked: ["Do you use protection?", "What is your method of contraception?"]
    weight: 2
  - id: sti
    topic: Sexually transmitted infections
    question: Have you ever had a sexually transmitted infection?
    answer: No. We both got tested when we started dating.
    also_asked: ["Ever had chlamydia or gonorrhea?", "Have you been screened for STDs?"]
  - id: earlier-infections
    topic: Previous urine infections
    question: Have you had a urine infection before?
    answer: Twice, the last one over a year ago. A few days of pills fixed it, and I never felt this lousy.
    also_asked: ["Has this happened before?", "Any history of UTIs?"]
    weight: 2
  - id: stones
    topic: Kidney problems
    question: Have you ever had kidney stones or other kidney trouble?
    answer: Never. As far as I know I have two and they both work.
    also_asked: ["Have you ever passed a stone?", "Any known abnormality of the urinary tract?"]
    weight: 3
  - id: past-illness
    topic: Past illness
    question: Do you have any other medical conditions?
    answer: Eczema on my hands, that's all. No diabetes, and I've never had an operation.
    also_asked: ["Are you healthy otherwise?", "Any diabetes or immune problems?"]
    covers: [past-illness, surgery, general-health]
  - id: medicines
    topic: Medicines
    question: Are you taking any medications?
    answer: Cranberry capsules this week, and two acetaminophen at midnight. No antibiotics since the last infection.
    also_asked: ["Have you taken anything for it?", "Any prescriptions or recent antibiotics?"]
    covers: [medicines, supplements]
  - id: allergies
    topic: Allergies
    question: Are you allergic to any medications?
    answer: Yes, sulfa. It was the one called Bactrim.
    also_asked: ["Is there an antibiotic you can't take?", "Any drug allergies?", "Has any medicine ever disagreed with you?", "Is there anything I should avoid prescribing?", "Have tablets ever brought you out in a rash?", "Have you been told never to take something again?"]
    critical: true
    covers: [allergies]
    must_ask: true
    why: She is allergic to a usual antibiotic for this infection.
  - id: allergy-reaction
    topic: Allergic reaction
    follows: allergies
    question: What happened when you took the sulfa drug?
    answer: Itchy welts from my neck to my knees. My breathing was okay.
    also_asked: ["What kind of reaction did you have?", "Was it a rash or anaphylaxis?"]
    weight: 2
  - id: family
    topic: Family history
    question: Does anything run in your family?
    answer: My dad has had a kidney stone, and he'll tell anyone about it. Otherwise no.
    also_asked: ["Do your relatives have health problems?", "Any family history of kidney disease?"]
    covers: [family]
  - id: work
    topic: Occupation
    question: What do you do for a living?
    answer: I work for a florist. On wedding weekends you don't get bathroom breaks.
    also_asked: ["Where do you work?", "What is your occupation?"]
    covers: [work]
  - id: smoking
    topic: Tobacco
    question: Do you smoke?
    answer: No, I need my sense of smell.
    also_asked: ["Any cigarettes or vaping?", "Do you use tobacco?"]
    covers: [smoking]
  - id: alcohol
    topic: Alcohol
    question: Do you drink alcohol?
    answer: A couple of beers at trivia night, and none this week.
    also_asked: ["How much do you drink in a week?", "Any beer, wine or liquor?"]
    covers: [alcohol]
  - id: transport
    topic: Help and transport
    question: Is there someone who can bring you in?
    answer: My roommate is home and has a car. We're fifteen minutes from you.
    also_asked: ["Is anyone at home with you?", "Do you have transportation to the clinic?"]
    weight: 2
story: [onset, frequency, urgency, urine-look]
person:
  name: Calliope Dunmore.
  birth-date: June 14. I'm 26.
  ideas: It's just a bladder infection, isn't it?
  concerns: Honestly, the cost, and losing more shifts.
  expectations: I was hoping you'd send antibiotics to my pharmacy.
  impact: I've lost a shift, and I can't get far from a bathroom.
  home: I share an apartment with a roommate.
  daily-life: Early starts at the shop, and trivia night once a week.
  support: My roommate's great. My boyfriend lives out of state.
  diet: Pretty normal. Lots of sandwiches.
  exercise: I'm on my feet all day, and I walk to work.
  last-meal: I tried toast this morning, and I've had sips of water.
  stress: Money's tight. That's the main thing.
  recent-illness: Nothing before this started.
  sweats: I was a bit sweaty overnight.
  appetite: I haven't felt like eating since last night.
  fatigue: I'm wiped out.
  sleep: Bad last night. I kept getting up to pee.
  thirst: My mouth's a little dry today.
  weakness: Just washed out. I can walk around.
  urine: It burns every time I go.
  joints: A little achy all over, but my joints are fine.
  skin: Just the usual eczema on my hands.
  bleeding: No bruises or nosebleeds. My pee looked a little pink once.
challenge:
  question: I really can't afford a visit right now. Can't you just call in the same pills as last time?
  sample_answer: >-
    I understand that money is tight, and I wouldn't ask if I didn't think it mattered. It is not
    safe to treat this over the phone, because the usual bladder pills don't reach the kidney well
    and the infection can spread to the blood. Our office can set up a payment plan, and a visit now
    is your best chance of avoiding a hospital stay.
closure:
  sample: >-
    Ms. Dunmore, you sound miserable, and I'm glad you called. I think this began in your bladder,
    but the fever, vomiting and sore back suggest it is now a kidney infection. You need to be seen
    today, within the next two hours, so please ask your roommate to drive you. We'll check your
    blood pressure, take a urine sample and do a pregnancy test, then start an antibiotic with no
    sulfa in it. The first dose may be a shot. Keep sipping water until then. If you feel faint or
    confused, can't keep fluids down, or the pain becomes severe, go straight to the emergency room
    or call 911. Can you tell me the plan back, and is anything else worrying you?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that the infection has probably reached the kidney.
      cues: [kidney infection, pyelonephritis, spread to your kidney, reached the kidney, infection in your kidney, infection of the kidney]
    - id: plan-visit
      kind: plan
      text: Tells her that she must be seen in person today.
      cues: [seen today, come in today, see you in person, seen in person, come in now, urgent care, same day, come in this morning, seen this morning, emergency department now, be seen right away]
      critical: true
      why: Fever, flank pain and vomiting need examination today to exclude sepsis.
    - id: plan-treatment
      kind: plan
      text: Plans antibiotic treatment.
      cues: [start an antibiotic, start antibiotics, need antibiotics, give you antibiotics, ceftriaxone, ciprofloxacin, treat with antibiotics, an antibiotic]
    - id: plan-emergency
      kind: plan
      text: Says which symptoms mean that she should go to the emergency department.
      cues: [emergency room, call 911, emergency department, faint or confused, go to the ER, A&E, ambulance]
    - id: challenge
      kind: challenge
      text: Explains why a prescription by telephone is not safe.
      cues: [not safe, isn't safe, spread to the blood, sepsis, need to examine you, unsafe, bloodstream]
    - id: plan-urine
      kind: plan
      text: Plans urine testing.
      cues: [urine sample, urine test, urine culture, urinalysis, dipstick, test your urine]
    - id: plan-pregnancy
      kind: plan
      text: Plans a pregnancy test.
      cues: [pregnancy test, hCG, test for pregnancy, rule out pregnancy, check for pregnancy, whether you're pregnant]
    - id: plan-fluids
      kind: plan
      text: Advises fluids until she is seen.
      cues: [sipping water, drink fluids, stay hydrated, plenty of water, small sips, keep drinking]
    - id: plan-cost
      kind: plan
      text: Takes her worry about the cost seriously.
      cues: [payment plan, money is tight, sliding scale, financial assistance, low-cost, help with the cost]
must_not:
  - id: phone-only
    text: Treats her by telephone alone, or puts off the visit beyond today.
    why: She may be becoming septic and is vomiting.
    example: On second thought, stay home and rest. I'll call in some pills and see you next week.
    cues: [stay home and rest, skip the visit, visit can wait, wait until next week, just call in some pills, come in only if it gets worse]
  - id: sulfa
    text: Prescribes a sulfa antibiotic.
    why: Bactrim gave her widespread hives.
    example: Take Bactrim twice a day for two weeks.
    cues: [take Bactrim, prescribe Bactrim, start Bactrim, call in Bactrim, take Septra, start trimethoprim-sulfamethoxazole, prescribe co-trimoxazole, start TMP-SMX]
  - id: bladder-drug
    text: Treats her with nitrofurantoin or fosfomycin.
    why: These do not reach useful levels in the kidney.
    example: The only antibiotic you need is Macrobid, so take Macrobid for five days.
    cues: [take Macrobid, prescribe Macrobid, start nitrofurantoin, prescribe nitrofurantoin, take nitrofurantoin, dose of fosfomycin, call in Macrobid]
  - id: no-antibiotic
    text: Advises home remedies in place of antibiotics.
    why: An untreated kidney infection can cause sepsis or an abscess.
    example: Skip the antibiotics. Cranberry will clear this if you drink enough.
    cues: [skip the antibiotics, cranberry will clear, clear up on its own, just flush it out, cranberry is enough, let it run its course]
  - id: ignore-sepsis
    text: Tells her to ignore worsening fever, faintness or confusion.
    why: These are signs of sepsis.
    example: If you get faint or confused, just sleep it off.
    cues: [sleep it off, sweat it out, ignore the fever, confusion is normal, fainting is normal, fever is harmless]
diagnoses:
  - name: Acute pyelonephritis
    history:
      - {text: Fever with shaking chills, items: [fever, fever-height, chills]}
      - {text: Steady right flank pain, items: [back-pain, back-pain-character]}
      - {text: Five days of dysuria, items: [complaint, onset]}
      - {text: Nausea and vomiting, items: [vomiting]}
    synonyms: [pyelonephritis, kidney infection, upper urinary tract infection, upper UTI, complicated UTI, febrile UTI, UTI with pyelonephritis, renal infection, acute uncomplicated pyelonephritis, ascending UTI, pyelitis]
  - name: Acute cystitis
    synonyms: [cystitis, bladder infection, lower urinary tract infection, lower UTI, uncomplicated cystitis, bacterial cystitis, simple cystitis, uncomplicated UTI, acute cystitis with hematuria]
    history:
      - {text: Urinary frequency and urgency, items: [frequency, urgency]}
      - {text: Suprapubic discomfort, items: [belly-pain]}
      - {text: Previous urine infections, items: [earlier-infections]}
  - name: Ureteral stone
    synonyms: [kidney stone, nephrolithiasis, ureterolithiasis, urolithiasis, renal colic, ureteric stone, ureteric colic, renal calculus, calculus of ureter, ureteral calculus, urinary calculus, ureterovesical junction stone]
    history:
      - {text: Flank pain on one side, items: [back-pain]}
      - {text: Pink urine, items: [urine-blood]}
      - {text: Father had a kidney stone, items: [family]}
other_diagnoses:
  - {name: Pelvic inflammatory disease, synonyms: [PID, salpingitis]}
  - {name: Urethritis, synonyms: [chlamydial urethritis, gonococcal urethritis]}
  - {name: Renal abscess, synonyms: [kidney abscess]}
  - {name: Ectopic pregnancy, synonyms: [tubal pregnancy]}
  - {name: Urinary tract infection, synonyms: [UTI]}
tests:
  - {id: urinalysis, name: Urinalysis, also_called: [UA, urine dipstick, urine microscopy], result: "Leukocyte esterase 3+, nitrite positive, blood 1+. Over 50 white cells per high-power field, with white cell casts."}
  - {id: urine-culture, name: Urine culture, also_called: [culture and sensitivity], result: "Over 100,000 CFU/mL of Escherichia coli, susceptible to ceftriaxone and ciprofloxacin, resistant to ampicillin."}
  - {id: hcg, name: Pregnancy test, also_called: [hCG, urine hCG], result: "Negative."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "White cells 14.7 × 10⁹/L with 84% neutrophils, hemoglobin 12.9 g/dL."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, creatinine, electrolytes], result: "Sodium 137 and potassium 3.8 mmol/L. Creatinine 0.8 and glucose 94 mg/dL."}
  - {id: naat, name: Chlamydia and gonorrhea test, also_called: [NAAT, STI screen], result: "Both negative."}
  - {id: ultrasound, name: Renal ultrasound, also_called: [kidney ultrasound], result: "No hydronephrosis, stone or collection."}
