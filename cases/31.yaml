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
  - id: mood
    topic: Mood
    question: How has your mood been?
    answer: Gray, all day, every day, for a month or more. I cry in the shower so nobody hears.
    also_asked: ["Have you been feeling down or tearful?", "Do you feel depressed?"]
    critical: true
  - id: enjoyment
    topic: Interest
    question: Do you still enjoy the things you used to?
    answer: Nothing. I used to sing all over the house, and I haven't wanted to once.
    also_asked: ["Is anything fun anymore?", "Have you lost interest or pleasure in activities?"]
    critical: true
  - id: appetite
    topic: Appetite
    question: How is your appetite?
    answer: I find my toast at suppertime with one bite out of it. I'm just not hungry.
    also_asked: ["Are you eating properly?", "Has your food intake dropped?"]
  - id: concentration
    topic: Concentration
    question: Are you able to concentrate?
    answer: I read the same line of a text four times and still don't answer it.
    also_asked: ["Can you keep your mind on things?", "Any difficulty with focus or decisions?"]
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
  - id: suicidal-thoughts
    topic: Thoughts of suicide
    question: Have you had thoughts of ending your life?
    answer: Some nights I think it wouldn't matter if I didn't wake up. It's been a few times in the last two weeks.
    also_asked: ["Do you ever feel life is not worth living?", "Any suicidal ideation?", "Have you thought of hurting yourself?"]
    critical: true
  - id: suicide-plan
    topic: Plan or intent
    follows: suicidal-thoughts
    question: Have you made a plan to kill yourself?
    answer: No, nothing like that, and I don't mean to. I couldn't do it to my husband or to Abel.
    also_asked: ["Have you thought about how you would do it?", "Do you intend to act on those thoughts?"]
    critical: true
  - id: past-attempts
    topic: Earlier self-harm
    follows: suicidal-thoughts
    question: Have you ever tried to harm yourself in the past?
    answer: Never, not even at my lowest.
    also_asked: ["Did you ever take an overdose or cut yourself?", "Any previous suicide attempts?"]
  - id: means
    topic: Access to means
    follows: suicidal-thoughts
    question: Is there a gun or a store of pills in the house?
    answer: No gun. I took my leftover pain pills back to the pharmacy.
    also_asked: ["Do you keep any weapons at home?", "Do you have access to firearms or other lethal means?"]
  - id: harm-to-baby
    topic: Safety of the baby
    question: Have you had any thoughts of harming the baby?
    answer: No. When he screams and I can't stand it, I lay him in the crib and step outside the door for a minute.
    also_asked: ["Are you ever afraid you might shake or hurt him?", "Any urges to injure your infant?"]
    critical: true
  - id: psychosis
    topic: Unusual experiences
    question: Have you heard or seen things that other people do not?
    answer: No voices or strange ideas. I know what's real.
    also_asked: ["Have you had any odd or frightening beliefs?", "Any hallucinations or delusions?"]
    critical: true
  - id: highs
    topic: Elevated mood
    question: Have you ever had days of feeling unusually high and needing little sleep?
    answer: No, I've never been the wired type.
    also_asked: ["Any spells of racing thoughts and too much energy?", "Have you ever had a manic episode?"]
  - id: anxiety
    topic: Anxiety
    question: Have you been feeling anxious?
    answer: I fret over whether he's getting enough milk. No panic, though. Mostly I'm numb.
    also_asked: ["Do you worry a lot?", "Any panic attacks?"]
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
  - id: bleeding-now
    topic: Current bleeding
    question: Do you still have any vaginal bleeding?
    answer: That dried up two weeks ago, and my periods aren't back yet.
    also_asked: ["Have your periods come back?", "Has the lochia stopped?"]
  - id: feeding
    topic: Feeding
    question: How is feeding the baby going?
    answer: I'm breastfeeding, and there's plenty of milk. The nurse says he's gaining beautifully.
    also_asked: ["Is he on the breast or the bottle?", "Any problems with lactation?"]
  - id: cold
    topic: Cold intolerance
    question: Do you feel the cold more than usual?
    answer: Maybe a little. I've been living in a cardigan.
    also_asked: ["Are you chilly when others are warm?", "Any heat or cold intolerance?"]
  - id: breath
    topic: Breathlessness
    question: Do you get short of breath?
    answer: No, not on the stairs or lying flat.
    also_asked: ["Do you get winded easily?", "Any dyspnea or orthopnea?"]
  - id: fever
    topic: Fever
    question: Have you had a fever?
    answer: No, I took my temperature twice, half hoping.
    also_asked: ["Any chills or shivers?", "Have you been febrile?"]
  - id: past-mental-health
    topic: Psychiatric history
    question: Have you had mental health problems before?
    answer: I had a very low winter at twenty and left college for a term. Counseling got me through it.
    also_asked: ["Have you ever felt like this before?", "Any past psychiatric treatment?"]
  - id: past-illness
    topic: Medical history
    question: Do you have any medical conditions?
    answer: None. The cesarean was my first night in a hospital.
    also_asked: ["Is your health usually good?", "What is your past medical history?"]
  - id: medicines
    topic: Medicines
    question: Are you taking any medicines?
    answer: The leftover prenatal vitamins, when I remember.
    also_asked: ["Any pills or supplements?", "What is your current medication?"]
  - id: allergies
    topic: Allergies
    question: Are you allergic to any medicines?
    answer: No, though the tape on my dressing made me itch.
    also_asked: ["Has a drug ever disagreed with you?", "Any known allergies?"]
  - id: family
    topic: Family history
    question: Do any illnesses run in your family?
    answer: My mother takes a thyroid pill, and Dad says she hardly left her bed for months after I was born. Nobody is bipolar.
    also_asked: ["Has a relative had mental health trouble?", "What is your family history?"]
  - id: support
    topic: Support
    question: Who helps you at home?
    answer: My husband, when he's there, but he works on a towboat, two weeks at a stretch. My sister keeps offering and I keep saying I'm fine.
    also_asked: ["Who do you live with?", "What social support do you have?"]
  - id: home-safety
    topic: Safety at home
    question: Do you feel safe with your partner?
    answer: Completely. He's the gentlest man I know.
    also_asked: ["Has anyone hurt or threatened you?", "Any domestic violence?"]
  - id: work
    topic: Work
    question: What work do you do?
    answer: I'm a court clerk. My leave ends in five weeks and I can't picture it.
    also_asked: ["Do you have a job to go back to?", "What is your occupation?"]
  - id: substances
    topic: Alcohol, tobacco and drugs
    question: Do you use alcohol, tobacco or drugs?
    answer: No wine since the pregnancy test, and I never took up smoking or anything else.
    also_asked: ["Do you drink?", "Do you smoke?", "Any recreational substance use?"]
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
  items:
    - id: impression
      kind: impression
      text: Explains that depression after childbirth is the likely cause.
      cues: [postpartum depression, postnatal depression, depression, depressed]
    - id: treatment
      kind: plan
      text: Offers talking therapy or an antidepressant.
      cues: [counseling, talk therapy, sertraline, antidepressant, therapist]
    - id: safety
      kind: plan
      text: Says how to get urgent help if thoughts of harm grow.
      cues: [safety plan, "988", crisis line, emergency room, hotline]
    - id: bloods
      kind: plan
      text: Plans blood tests for anemia and thyroid disease.
      cues: [thyroid, low iron, blood count, anemia]
    - id: challenge
      kind: challenge
      text: Explains that seeking help does not mean losing her baby, and that the aim is to support them both.
      cues: [keep you together, not a reason, not take your baby, stay with you, support you both]
diagnoses:
  - name: Postpartum depression
    synonyms: [postnatal depression, PPD, perinatal depression, major depressive disorder with peripartum onset, major depressive disorder]
    history:
      - {text: Low mood daily for over a month, items: [mood]}
      - {text: Loss of interest and pleasure, items: [enjoyment]}
      - {text: Feelings of worthlessness, items: [guilt]}
      - {text: Passive thoughts of death, items: [suicidal-thoughts]}
    exam:
      - {text: Constricted and tearful affect, items: [mental-state]}
  - name: Iron deficiency anemia
    synonyms: [anemia, postpartum anemia, IDA]
    history:
      - {text: A liter of blood lost at delivery, items: [birth-blood-loss]}
      - {text: Fatigue, items: [complaint, onset]}
    exam:
      - {text: Pale conjunctivae, items: [conjunctivae]}
  - name: Postpartum thyroiditis
    synonyms: [postpartum thyroid dysfunction, postpartum hypothyroidism, hypothyroidism]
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
