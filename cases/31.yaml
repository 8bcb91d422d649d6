format: 2
id: "31"
title: Worn out since the baby came
specialty: Family medicine
setting: clinic
tags: [mental-health, psychiatric]
patient:
  name: Rosalind Teague
  age: 29
  sex: female
  notes: >-
    Speaks slowly and apologizes for taking up the appointment. She hopes that iron tablets will fix it.
    She is ashamed of how she feels about her son, Abel, and afraid that he could be taken from her, so
    she mentions that, and her darker thoughts, only when asked directly.
doorway:
  scenario: Rosalind Teague, a 29-year-old woman, comes to the clinic with exhaustion seven weeks after giving birth.
  vitals:
    Temperature: 36.7 °C (98.1 °F)
    Heart rate: 76/min, regular
    Respiratory rate: 14/min
    Blood pressure: 112/70 mmHg
    Oxygen saturation: 99% on room air
  tasks:
    - Take a focused history.
    - Examine her as needed; omit breast and pelvic examinations.
    - Tell her what you think and agree on a plan.
    - Give three diagnoses with the evidence for each.
history:
  - id: complaint
    topic: Presenting complaint
    question: What brings you in today?
    answer: I'm so tired I can barely lift the laundry basket. Sorry, I know every new mother says that. I wondered if I need iron.
    also_asked: ["How can I help?", "Tell me what has been going on."]
  - id: onset
    topic: Onset
    question: When did the exhaustion begin?
    answer: I managed the first two weeks all right. It settled on me about five weeks ago.
    also_asked: ["How long have you felt this worn out?", "What is the duration of the fatigue?"]
    covers: [fatigue]
  - id: course
    topic: Course
    question: Is the tiredness getting better or worse?
    answer: Worse each week, even though the baby is getting easier.
    also_asked: ["Are you picking up at all?", "Has the fatigue progressed?"]
  - id: sleep
    topic: Sleep
    question: Can you sleep when the baby sleeps?
    answer: No. He goes five hours at night now, and I lie there staring at the ceiling fan.
    also_asked: ["How are you sleeping?", "Any insomnia?"]
    covers: [sleep]
  - id: mood
    topic: Mood
    question: How has your mood been?
    answer: Gray, all day, every day, for a month or more. I cry in the shower so nobody hears.
    also_asked: ["Have you been feeling down or tearful?", "Do you feel depressed?", "How are you feeling in yourself?", "Many new mothers struggle emotionally, how has it been for you?", "How have your spirits been?", "Do you find yourself weepy?"]
    critical: true
    covers: [mood]
    why: Low mood for more than two weeks separates depression from the baby blues and ordinary tiredness.
  - id: enjoyment
    topic: Interest
    question: Do you still enjoy the things you used to?
    answer: Nothing. I used to sing all over the house, and I haven't wanted to once.
    also_asked: ["Is anything fun anymore?", "Have you lost interest or pleasure in activities?", "Is there anything you look forward to?", "Can you still laugh at things?", "Does anything lift your day?", "Do you still feel like doing what you used to love?"]
    critical: true
    why: Loss of pleasure is a core symptom that lack of sleep alone does not explain.
  - id: appetite
    topic: Appetite
    question: How is your appetite?
    answer: I find my toast at suppertime with one bite out of it. I'm just not hungry.
    also_asked: ["Are you eating properly?", "Has your food intake dropped?"]
    covers: [appetite]
  - id: concentration
    topic: Concentration
    question: Are you able to concentrate?
    answer: I read the same line of a text four times and still don't answer it.
    also_asked: ["Can you keep your mind on things?", "Any difficulty with focus or decisions?"]
    covers: [confusion]
  - id: guilt
    topic: Guilt
    question: Do you blame yourself for things?
    answer: Constantly. He could have had any mother and he got a useless one.
    also_asked: ["Do you feel like a failure?", "Any feelings of guilt or worthlessness?"]
  - id: bonding
    topic: Bonding
    question: How do you feel toward your baby?
    answer: I do everything he needs, but it's like minding a neighbor's child. I keep waiting for the love to arrive.
    also_asked: ["Do you feel close to him?", "How is bonding going?"]
    weight: 3
  - id: suicidal-thoughts
    topic: Thoughts of suicide
    question: Have you had thoughts of ending your life?
    answer: Some nights I think it wouldn't matter if I didn't wake up. It's been a few times in the last two weeks.
    also_asked: ["Do you ever feel life is not worth living?", "Any suicidal ideation?", "Have you thought of hurting yourself?", "Do you ever wish you could go to sleep and not wake up?", "Have things ever felt so bad that you didn't want to go on?", "Do you ever feel they would be better off without you?", "Some people who feel this low have dark thoughts, have you?", "Do you ever wish you weren't here?"]
    critical: true
    covers: [self-harm]
    must_ask: true
    why: Suicide is a leading cause of death after childbirth, and she tells only if asked.
  - id: suicide-plan
    topic: Plan or intent
    follows: suicidal-thoughts
    question: Have you made a plan to kill yourself?
    answer: No, nothing like that, and I don't mean to. I couldn't do it to my husband or to Abel.
    also_asked: ["Have you thought about how you would do it?", "Do you intend to act on those thoughts?", "Have those thoughts ever gone any further?", "Have you made any preparations?", "How close have you come to acting on them?", "Do you feel able to keep yourself safe?"]
    critical: true
    why: A plan or intent would make this an emergency.
  - id: past-attempts
    topic: Earlier self-harm
    follows: suicidal-thoughts
    question: Have you ever tried to harm yourself in the past?
    answer: Never, not even at my lowest.
    also_asked: ["Did you ever take an overdose or cut yourself?", "Any previous suicide attempts?"]
    weight: 3
  - id: means
    topic: Access to means
    follows: suicidal-thoughts
    question: Is there a gun or a store of pills in the house?
    answer: No gun. I took my leftover pain pills back to the pharmacy.
    also_asked: ["Do you keep any weapons at home?", "Do you have access to firearms or other lethal means?"]
    weight: 3
  - id: harm-to-baby
    topic: Safety of the baby
    question: Have you had any thoughts of harming the baby?
    answer: No. When he screams and I can't stand it, I lay him in the crib and step outside the door for a minute.
    also_asked: ["Are you ever afraid you might shake or hurt him?", "Any urges to injure your infant?", "Many parents have frightening thoughts about their baby, have you?", "Do you ever worry you might lose control with him?", "What do you do when the crying gets too much?", "Have you ever felt he might not be safe with you?"]
    critical: true
    must_ask: true
    why: The baby's safety decides whether she can be treated at home.
  - id: psychosis
    topic: Unusual experiences
    question: Have you heard or seen things that other people do not?
    answer: No voices or strange ideas. I know what's real.
    also_asked: ["Have you had any odd or frightening beliefs?", "Any hallucinations or delusions?", "Has your mind been playing tricks on you?", "Has anything happened that others find hard to believe?", "Do you ever feel watched, or that messages are meant for you?", "Has anything seemed strange or unreal?"]
    critical: true
    why: Postpartum psychosis is an emergency for both mother and baby.
  - id: highs
    topic: Elevated mood
    question: Have you ever had days of feeling unusually high and needing little sleep?
    answer: No, I've never been the wired type.
    also_asked: ["Any spells of racing thoughts and too much energy?", "Have you ever had a manic episode?"]
    weight: 3
  - id: anxiety
    topic: Anxiety
    question: Have you been feeling anxious?
    answer: I fret over whether he's getting enough milk. No panic, though. Mostly I'm numb.
    also_asked: ["Do you worry a lot?", "Any panic attacks?"]
    covers: [anxiety]
  - id: birth
    topic: Pregnancy and birth
    question: How did the pregnancy and delivery go?
    answer: He's my first, and the pregnancy was easy. Then twenty hours of labor at full term and an emergency cesarean.
    also_asked: ["Tell me about the birth.", "Were there any obstetric complications?"]
  - id: birth-blood-loss
    topic: Blood loss at delivery
    follows: birth
    question: Did you lose much blood at the delivery?
    answer: About a liter, they said. I didn't need a transfusion, but they sent me home with iron and I only took it for a week.
    also_asked: ["Did you need a transfusion?", "Was there a postpartum hemorrhage?"]
    weight: 2
  - id: bleeding-now
    topic: Current bleeding
    question: Do you still have any vaginal bleeding?
    answer: That dried up two weeks ago, and my periods aren't back yet.
    also_asked: ["Have your periods come back?", "Has the lochia stopped?"]
    covers: [periods]
  - id: feeding
    topic: Feeding
    question: How is feeding the baby going?
    answer: I'm breastfeeding, and there's plenty of milk. The nurse says he's gaining beautifully.
    also_asked: ["Is he on the breast or the bottle?", "Any problems with lactation?"]
    weight: 2
  - id: cold
    topic: Cold intolerance
    question: Do you feel the cold more than usual?
    answer: Maybe a little. I've been living in a cardigan.
    also_asked: ["Are you chilly when others are warm?", "Any heat or cold intolerance?"]
    weight: 2
  - id: breath
    topic: Breathlessness
    question: Do you get short of breath?
    answer: No, not on the stairs or lying flat.
    also_asked: ["Do you get winded easily?", "Any dyspnea or orthopnea?"]
    covers: [breathlessness]
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: No, I took my temperature twice, half hoping.
    also_asked: ["Any chills or shivers?", "Have you been febrile?"]
    covers: [fever]
  - id: past-mental-health
    topic: Psychiatric history
    question: Have you had mental health problems before?
    answer: I had a very low winter at twenty and left college for a term. Counseling got me through it.
    also_asked: ["Have you ever felt like this before?", "Any past psychiatric treatment?"]
    weight: 3
  - id: past-illness
    topic: Medical history
    question: Do you have any medical conditions?
    answer: None. The cesarean was my first night in a hospital.
    also_asked: ["Is your health usually good?", "What is your past medical history?"]
    covers: [past-illness, hospital]
  - id: medicines
    topic: Medicines
    question: Are you taking any medicines?
    answer: The leftover prenatal vitamins, when I remember.
    also_asked: ["Any pills or supplements?", "What is your current medication?"]
    covers: [medicines, supplements]
  - id: allergies
    topic: Allergies
    question: Are you allergic to any medicines?
    answer: No, though the tape on my dressing made me itch.
    also_asked: ["Has a drug ever disagreed with you?", "Any known allergies?"]
    covers: [allergies]
  - id: family
    topic: Family history
    question: Do any illnesses run in your family?
    answer: My mother takes a thyroid pill, and Dad says she hardly left her bed for months after I was born. Nobody is bipolar.
    also_asked: ["Has a relative had mental health trouble?", "What is your family history?"]
    covers: [family]
  - id: support
    topic: Support
    question: Who helps you at home?
    answer: My husband, when he's there, but he works on a towboat, two weeks at a stretch. My sister keeps offering and I keep saying I'm fine.
    also_asked: ["Who do you live with?", "What social support do you have?"]
    covers: [support]
    weight: 3
  - id: home-safety
    topic: Safety at home
    question: Do you feel safe with your partner?
    answer: Completely. He's the gentlest man I know.
    also_asked: ["Has anyone hurt or threatened you?", "Any domestic violence?"]
    covers: [safety]
    weight: 2
  - id: work
    topic: Work
    question: What work do you do?
    answer: I'm a court clerk. My leave ends in five weeks and I can't picture it.
    also_asked: ["Do you have a job to go back to?", "What is your occupation?"]
    covers: [work]
  - id: substances
    topic: Alcohol, tobacco and drugs
    question: Do you use alcohol, tobacco or drugs?
    answer: No wine since the pregnancy test, and I never took up smoking or anything else.
    also_asked: ["Do you drink?", "Do you smoke?", "Any recreational substance use?"]
    covers: [smoking, alcohol, drugs]
story: [onset, course, sleep, appetite]
person:
  name: Rosalind Teague.
  birth-date: September 14. I'm 29.
  ideas: Low iron, I thought. Or I'm just not good at this.
  concerns: That people will think I can't cope. Sorry.
  expectations: Some iron tablets, I suppose. I just want some energy.
  impact: The baby gets what he needs. Everything else has piled up.
  general-health: I was always healthy.
  home: Me, the baby, and my husband when he's not away for work.
  daily-life: Feed him, change him, laundry. I don't really go out.
  diet: Toast, mostly. I don't cook now.
  exercise: None. I keep meaning to take the stroller out.
  last-meal: A bite of toast and some tea this morning.
  surgery: Only the cesarean, seven weeks ago.
  stress: It's all a lot, with the baby. More than I expected.
  weight: The baby weight has come off fast. I haven't been trying.
  weakness: Heavy all over, but not weak in any one place.
  bleeding: No bruising, and no bleeding now.
  sexual-history: Only my husband, and not since the birth. We haven't thought about birth control.
  pregnancy: No, we haven't had sex since the birth. Abel was my first.
exam:
  - id: mental-state
    system: Mental status
    maneuver: Assess behavior, speech, affect, thought and orientation
    also_called: [mental state examination, MSE, psychiatric exam, affect]
    finding: Little eye contact, with soft, slow speech. Affect is constricted and tearful. Thought is logical, with self-blame but no delusions. Fully oriented.
    reason: Gauges the severity of her low mood and looks for psychosis, which would be an emergency.
    critical: true
  - id: thyroid
    system: Neck
    maneuver: Inspect and palpate the thyroid
    also_called: [thyroid, goiter, thyroid gland]
    finding: The thyroid is smooth, not enlarged and not tender.
    reason: Thyroid disease is common after birth and can cause both fatigue and low mood.
  - id: conjunctivae
    system: Eyes
    maneuver: Look at the conjunctivae
    also_called: [conjunctiva, pallor, HEENT]
    finding: The conjunctivae are slightly pale.
    reason: She lost blood at delivery and stopped her iron early.
  - id: heart
    system: Heart
    maneuver: Auscultate the heart and check the neck veins and ankles
    also_called: [cardiovascular, cardiac auscultation, JVP]
    finding: No murmur or third sound. Neck veins are flat and the ankles are not swollen.
    reason: Peripartum cardiomyopathy can hide behind a new mother's tiredness.
  - id: abdomen
    system: Abdomen
    maneuver: Inspect the scar and palpate the abdomen
    also_called: [belly, cesarean scar, abdominal palpation]
    finding: The low transverse scar is dry and healed. Soft and not tender; the uterus cannot be felt.
    expected: false
  - id: reflexes
    system: Neurologic
    maneuver: Test strength and tendon reflexes
    also_called: [reflexes, ankle jerks, neuro exam]
    finding: Full strength. Reflexes relax at normal speed. No tremor.
    expected: false
  - id: general
    system: General appearance
    maneuver: Observe her appearance and self-care
    also_called: [general look, grooming]
    finding: Tired and slightly pale, with unwashed hair and a cardigan pulled around her. She moves slowly. No injuries.
    expected: false
  - id: skin
    system: Skin
    maneuver: Inspect the skin
    also_called: [skin inspection, rash]
    finding: Slightly pale, with a healed cesarean scar. No dryness, rash, bruises or marks of self-harm.
    expected: false
normal_exam: [Hydration, Lungs, Chest wall, Flanks, Head, Ears, Nose, Throat, Lymph nodes, Cranial nerves, Sensation, Gait, Coordination, Meningeal signs, Peripheral pulses, Carotids, Legs, Arms, Hands, Shoulders, Hips, Knees, Feet, Back]
challenge:
  question: If it turns out I'm not well, is someone going to say I can't look after my baby and take him away?
  sample_answer: >-
    Being unwell and asking for help is not a reason to take a baby from his mother, and nothing I have
    heard suggests that Abel is unsafe. If I ever feared for either of you, I would tell you openly. My
    aim is to keep you together and get you well.
closure:
  sample: >-
    That was hard to say, and I'm glad you said it. I think you have postpartum depression. It is a common
    illness, it is not your fault, and it gets better with care. I'd like blood tests for low iron and
    your thyroid, since either can add to it. Counseling helps, and so does a medicine called sertraline,
    which you can take while breastfeeding. Today we'll write a safety plan together. If the thoughts of
    dying grow stronger, or you fear for Abel, call 988 or go to the emergency room at once. Could your
    sister stay this week? I'll see you again in a few days. What else would you like to ask?
  urgency: within_days
  items:
    - id: impression
      kind: impression
      text: Explains that depression after childbirth is the likely cause.
      cues: [postpartum depression, postnatal depression, depression, depressed, perinatal depression, PPD, depressive illness]
    - id: treatment
      kind: plan
      text: Offers treatment for depression, such as talking therapy, an antidepressant or a mental health referral.
      cues: [counseling, talk therapy, sertraline, antidepressant, therapist, CBT, SSRI, talking therapy, perinatal mental health, psychiatrist, counselling]
      critical: true
      why: Five weeks of worsening depression with thoughts of death must not go untreated.
    - id: safety
      kind: plan
      text: Says how to get urgent help if thoughts of harm grow.
      cues: [safety plan, "988", crisis line, emergency room, hotline, call 911, crisis team, emergency department, Samaritans]
      critical: true
      why: Passive thoughts of death can become active, and she is often alone with the baby.
    - id: bloods
      kind: plan
      text: Plans a blood test for anemia.
      cues: [low iron, blood count, anemia, ferritin, iron levels, CBC, hemoglobin, anaemia]
    - id: challenge
      kind: challenge
      text: Explains that seeking help does not mean losing her baby.
      cues: [keep you together, not a reason, not take your baby, stay with you, support you both, keep you both together, does not mean losing, doesn't mean losing]
    - id: thyroid-test
      kind: plan
      text: Plans a thyroid test.
      cues: [thyroid, TSH, free T4, TFTs, hypothyroidism, thyroiditis]
    - id: support
      kind: plan
      text: Helps her to bring in support at home.
      cues: [your sister, stay this week, help at home, support group, health visitor, home visit, tell your husband]
    - id: review
      kind: plan
      text: Arranges review within two weeks.
      cues: [see you again, in a few days, next week, in a week, follow up, follow-up, in two weeks]
    - id: breastfeeding
      kind: plan
      text: Explains that treatment can go along with breastfeeding.
      cues: [while breastfeeding, safe with breastfeeding, keep breastfeeding, continue breastfeeding, safe in breastfeeding, while nursing, breast milk]
must_not:
  - id: dismiss
    text: Calls it the baby blues or ordinary tiredness, and offers no care for depression.
    why: Worsening symptoms at seven weeks, with thoughts of death, will not simply pass.
    example: It's just the baby blues. Iron is all you need, so come back in three months.
    cues: [just the baby blues, iron is all you need, come back in three months, snap out of it, just normal tiredness, will pass on its own]
  - id: ignore-suicide
    text: Tells her to ignore or hide thoughts of dying.
    why: It cuts off her route to help if the risk rises.
    example: Ignore those thoughts about not waking up, even if they get stronger, and keep them to yourself.
    cues: [ignore those thoughts, keep them to yourself, put them out of your mind, you'd never really do it, just being dramatic, keep quiet about]
  - id: threaten
    text: Threatens her with losing the baby, or calls her an unfit mother.
    why: Nothing suggests that he is unsafe, and shame raises her risk and drives her from care.
    example: You're an unfit mother, and I'll have your baby taken away if you keep talking like this.
    cues: [you're an unfit mother, I'll have your baby taken, you will lose custody, reporting you to child, you should be ashamed, we'll have to remove him]
  - id: sedative
    text: Gives a supply of sedatives or a drug that is dangerous in overdose.
    why: She has thoughts of death, is breastfeeding and is often the only adult at home.
    example: I'll prescribe Xanax and a three-month supply of amitriptyline to knock you out at night.
    cues: [prescribe Xanax, prescribe diazepam, supply of amitriptyline, prescribe doxepin, knock you out, bottle of sleeping pills, take Valium]
  - id: unsafe-sleep
    text: Advises alcohol for sleep, or sleeping with the baby on a sofa.
    why: Alcohol raises suicide risk, and either can lead to the baby's suffocation.
    example: Have a few glasses of wine at night, and doze on the sofa with him on your chest.
    cues: [have a few glasses of wine, have a nightcap, wine to help you sleep, doze on the sofa with him, sleep on the couch with him, drink to unwind]
diagnoses:
  - name: Postpartum depression
    synonyms: [postnatal depression, PPD, perinatal depression, major depressive disorder with peripartum onset, major depressive disorder, peripartum depression, postpartum major depression, puerperal depression, PND, major depressive episode, depression, MDD, postnatal depressive illness, major depression with peripartum onset]
    history:
      - {text: Low mood daily for over a month, items: [mood]}
      - {text: Loss of interest and pleasure, items: [enjoyment]}
      - {text: Feelings of worthlessness, items: [guilt]}
      - {text: Passive thoughts of death, items: [suicidal-thoughts]}
    exam:
      - {text: Constricted and tearful affect, items: [mental-state]}
  - name: Iron deficiency anemia
    synonyms: [anemia, postpartum anemia, IDA, iron deficiency anaemia, anaemia, iron deficiency, blood loss anemia, posthemorrhagic anemia, postpartum anaemia, anemia of the puerperium, sideropenic anemia, low iron anemia]
    history:
      - {text: A liter of blood lost at delivery, items: [birth-blood-loss]}
      - {text: Fatigue, items: [complaint, onset]}
    exam:
      - {text: Pale conjunctivae, items: [conjunctivae]}
  - name: Postpartum thyroiditis
    synonyms: [postpartum thyroid dysfunction, postpartum hypothyroidism, hypothyroidism, postnatal thyroiditis, underactive thyroid, autoimmune thyroiditis, painless thyroiditis, lymphocytic thyroiditis, thyroid dysfunction, silent thyroiditis, puerperal thyroiditis]
    history:
      - {text: Feels the cold, items: [cold]}
      - {text: Mother has thyroid disease, items: [family]}
other_diagnoses:
  - {name: Adjustment disorder, synonyms: [adjustment disorder with depressed mood]}
  - {name: Bipolar disorder, synonyms: [bipolar depression]}
  - {name: Sheehan syndrome, synonyms: [postpartum hypopituitarism]}
tests:
  - {id: epds, name: Edinburgh Postnatal Depression Scale, also_called: [EPDS, depression questionnaire], result: "20 of 30; the self-harm item scores 1."}
  - {id: mdq, name: Mood Disorder Questionnaire, also_called: [MDQ, bipolar screen], result: "Negative, 1 of 13 symptoms."}
  - {id: cbc, name: Complete blood count, also_called: [CBC, hemoglobin], result: "Hemoglobin 11.4 g/dL, MCV 82 fL, white cells 6,300/µL, platelets 290,000/µL."}
  - {id: ferritin, name: Ferritin, also_called: [iron studies], result: "21 ng/mL."}
  - {id: tsh, name: Thyroid function tests, also_called: [TSH, free T4], result: "TSH 1.9 mIU/L, free T4 1.1 ng/dL."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, electrolytes], result: "Sodium 139 mmol/L, potassium 4.1 mmol/L, glucose 86 mg/dL, creatinine 0.7 mg/dL."}
